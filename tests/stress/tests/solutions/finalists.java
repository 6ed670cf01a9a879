import java.util.*;

public class Main {
    static final Scanner in = new Scanner(System.in);

    static List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (int count = in.nextInt(); count > 0; count--) ids.add(in.next());
        return ids;
    }

    public static void main(String[] args) {
        int seats = in.nextInt();
        Set<String> registered = new HashSet<>(ids());
        List<List<String>> contests = new ArrayList<>();
        for (int count = in.nextInt(); count > 0; count--) contests.add(ids());
        for (List<String> ranklist : contests) ranklist.retainAll(registered);
        Map<String, Integer> wishes = new HashMap<>();
        for (int count = in.nextInt(); count > 0; count--) wishes.put(in.next(), in.nextInt());

        Map<String, Integer> chosen = new TreeMap<>();
        for (int contest = 0; contest < contests.size(); contest++) {
            List<String> ranklist = contests.get(contest);
            for (String id : ranklist.subList(0, Math.min(seats, ranklist.size())))
                if (!chosen.containsKey(id) || wishes.getOrDefault(id, -1) == contest)
                    chosen.put(id, contest);
        }
        int[] taken = new int[contests.size()];
        for (int contest : chosen.values()) taken[contest]++;
        for (int contest = 0; contest < contests.size(); contest++)
            for (String id : contests.get(contest))
                if (taken[contest] < seats && chosen.putIfAbsent(id, contest) == null)
                    taken[contest]++;
        for (String id : chosen.keySet()) System.out.println(id);
    }
}
