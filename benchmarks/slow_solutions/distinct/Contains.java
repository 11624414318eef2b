import java.io.*;
import java.util.*;

public class Contains {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        StringTokenizer words = new StringTokenizer(in.readLine());
        List<Integer> seen = new ArrayList<>();
        while (words.hasMoreTokens()) {  // slow
            int x = Integer.parseInt(words.nextToken());
            if (!seen.contains(x)) seen.add(x);  // slow
        }
        System.out.println(seen.size());
    }
}
