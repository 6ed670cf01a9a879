import java.util.*;

class Thesaurus {
    final Map<String, String> first = new HashMap<>(), synonyms = new HashMap<>();

    void add(String swedish, String foreign) {
        String other = first.putIfAbsent(foreign, swedish);
        if (other == null) return;
        synonyms.put(swedish, other);
        synonyms.put(other, swedish);
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Thesaurus thesaurus = new Thesaurus();
        for (int pairs = in.nextInt(); pairs > 0; pairs--) thesaurus.add(in.next(), in.next());
        StringJoiner text = new StringJoiner(" ");
        for (int words = in.nextInt(); words > 0; words--) {
            String word = in.next();
            text.add(thesaurus.synonyms.getOrDefault(word, word));
        }
        System.out.println(text);
    }
}
