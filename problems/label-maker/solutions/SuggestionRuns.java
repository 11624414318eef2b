// A trie keeps each prefix's suggestion; accept it where it first shows, erase to where it ends.
import java.util.ArrayList;
import java.util.List;

class Solution {
    private static class Node {
        Node firstChild;
        Node sibling;
        Node suggestion;
        char letter;
        int depth;
        int printed;

        Node child(char wanted) {
            for (Node node = firstChild; node != null; node = node.sibling) {
                if (node.letter == wanted) return node;
            }
            Node node = new Node();
            node.letter = wanted;
            node.depth = depth + 1;
            node.sibling = firstChild;
            firstChild = node;
            return node;
        }
    }

    public int[] solution(String[] words) {
        Node root = new Node();
        int[] answer = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            List<Node> path = new ArrayList<>();
            Node node = root;
            Node shown = null;
            int presses = 0;
            int pressesToAccept = 0;
            for (char letter : words[i].toCharArray()) {
                node = node.child(letter);
                path.add(node);
                presses++;
                if (node.suggestion != shown) {
                    shown = node.suggestion;
                    pressesToAccept = presses + 1;
                }
                if (shown != null) {
                    presses = Math.min(presses, pressesToAccept + shown.depth - node.depth);
                }
            }
            answer[i] = presses;
            node.printed++;
            for (Node prefix : path) {
                if (prefix.suggestion == null || prefix.suggestion.printed <= node.printed) {
                    prefix.suggestion = node;
                }
            }
        }
        return answer;
    }
}
