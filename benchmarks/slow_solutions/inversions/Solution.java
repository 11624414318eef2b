class Solution {
    public long solution(int[] a) {
        long swaps = 0;
        for (int i = 1; i < a.length; i++) {
            for (int j = i; j > 0 && a[j - 1] > a[j]; j--) {  // slow
                int t = a[j]; a[j] = a[j - 1]; a[j - 1] = t;  // slow
                swaps++;  // slow
            }
        }
        return swaps;
    }
}
