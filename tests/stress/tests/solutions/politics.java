import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int candidates = in.nextInt();
            int supporters = in.nextInt();
            if (candidates == 0 && supporters == 0) break;
            Map<String, List<String>> groups = new LinkedHashMap<>();
            for (int i = 0; i < candidates; i++) groups.put(in.next(), new ArrayList<>());
            for (int i = 0; i < supporters; i++) {
                String name = in.next();
                groups.computeIfAbsent(in.next(), key -> new ArrayList<>()).add(name);
            }
            for (List<String> group : groups.values())
                for (String name : group) System.out.println(name);
        }
    }
}
