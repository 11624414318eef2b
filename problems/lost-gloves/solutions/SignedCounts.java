// Keep one signed count for each pattern: left gloves in the box minus right gloves.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public int[] solution(String[] patterns, String hands) {
        // One count is enough, because the box never holds both hands of a pattern.
        Map<String, Integer> balances = new HashMap<>();
        int pairs = 0;
        int inBox = 0;
        int mostInBox = 0;
        for (int i = 0; i < patterns.length; i++) {
            int change = hands.charAt(i) == 'L' ? 1 : -1;
            int balance = balances.getOrDefault(patterns[i], 0);
            boolean hasPartner = balance * change < 0;
            if (hasPartner) {
                pairs++;
                inBox--;
            } else {
                inBox++;
                mostInBox = Math.max(mostInBox, inBox);
            }
            balances.put(patterns[i], balance + change);
        }
        return new int[] {pairs, mostInBox};
    }
}
