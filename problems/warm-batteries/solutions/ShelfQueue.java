// The shelf is a priority queue; the battery just used waits outside it for one job.
import java.util.PriorityQueue;

class Solution {
    public int[] solution(int[] charges, int[] jobs) {
        PriorityQueue<Integer> shelf = new PriorityQueue<>((a, b) ->
            charges[a] != charges[b] ? Integer.compare(charges[b], charges[a]) : a - b);
        for (int i = 0; i < charges.length; i++) shelf.add(i);

        int[] answer = new int[jobs.length];
        int cooling = -1;
        for (int j = 0; j < jobs.length; j++) {
            int used = -1;
            if (!shelf.isEmpty() && charges[shelf.peek()] >= jobs[j]) {
                used = shelf.poll();
                charges[used] -= jobs[j];
            }
            answer[j] = used == -1 ? -1 : used + 1;
            if (cooling != -1) shelf.add(cooling);
            cooling = used;
        }
        return answer;
    }
}
