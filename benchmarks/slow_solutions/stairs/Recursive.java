public class Recursive {
    static long ways(int n) {  // slow
        if (n < 2) return 1;  // slow
        return ways(n - 1) + ways(n - 2);  // slow
    }

    public static void main(String[] args) {
        System.out.println(ways(new java.util.Scanner(System.in).nextInt()));
    }
}
