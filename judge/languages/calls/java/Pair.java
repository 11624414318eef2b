package javafx.util;

/** Stands in for JavaFX's pair, which LeetCode supplies and a JDK does not. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    // The inherited hash is key ^ value, under which the cells of a grid collide.
    @Override
    public int hashCode() {
        return 31 * (31 * 7 + java.util.Objects.hashCode(getKey())) + java.util.Objects.hashCode(getValue());
    }
}
