// Topological order: once a job waits for no other, put it in the first shift where it fits.
import java.util.*;

class Solution {
    public int[] solution(int shift, int[] hours, int[][] rules) {
        int n = hours.length;
        List<List<int[]>> rulesAfter = new ArrayList<>();
        for (int job = 0; job < n; job++) {
            rulesAfter.add(new ArrayList<>());
        }
        int[] waitingFor = new int[n];
        for (int[] rule : rules) {
            rulesAfter.get(rule[0] - 1).add(rule);
            waitingFor[rule[1] - 1]++;
        }

        Deque<Integer> ready = new ArrayDeque<>();
        for (int job = 0; job < n; job++) {
            if (waitingFor[job] == 0) {
                ready.add(job);
            }
        }
        int[] earliest = new int[n];
        int[] finish = new int[n];
        Arrays.fill(finish, -1);
        while (!ready.isEmpty()) {
            int job = ready.poll();
            int start = earliest[job];
            if (start % 24 + hours[job] > shift) {
                start += 24 - start % 24;
            }
            finish[job] = start + hours[job];
            for (int[] rule : rulesAfter.get(job)) {
                int next = rule[1] - 1;
                earliest[next] = Math.max(earliest[next], finish[job] + rule[2]);
                if (--waitingFor[next] == 0) {
                    ready.add(next);
                }
            }
        }
        return finish;
    }
}
