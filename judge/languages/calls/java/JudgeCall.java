package judgecall;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/**
 * Takes FORM CLASS METHOD, calls the method with the JSON lines of stdin, and writes the result to
 * descriptor 3. FORM says what the result is. Further arguments are the parameters' declared
 * types, which choose among overloads.
 */
public final class JudgeCall {
    private final JudgeNodes nodes = new JudgeNodes();
    private final Map<String, List<Executable>> known = new HashMap<>();
    private final Class<?> holder;
    private final List<String> declared;
    private Object[] arguments;
    private String text;
    private int position;

    private JudgeCall(Class<?> holder, List<String> declared) {
        this.holder = holder;
        this.declared = declared;
    }

    public static void main(String[] args) throws Exception {
        List<String> lines = readLines();
        Class<?> holder = Class.forName(args[1], false, JudgeCall.class.getClassLoader());
        JudgeCall call = new JudgeCall(holder, Arrays.asList(args).subList(3, args.length));
        StringBuilder result = new StringBuilder();
        try {
            if (args[0].equals("design")) call.play(lines, result);
            else write(call.resultOf(args[0], args[2], lines), result);
        } catch (InvocationTargetException error) {
            report(error.getCause());
        }
        try (OutputStream stream = new FileOutputStream("/dev/fd/3", true)) {
            stream.write(result.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        }
        System.out.flush();
    }

    private Object resultOf(String form, String name, List<String> lines) throws ReflectiveOperationException {
        Method method = (Method) fitting(name, lines);
        lines.clear();
        Object value = method.invoke(instanceFor(method), arguments);
        Type type = method.getGenericReturnType();
        if (form.equals("function") || arguments.length == 0) return JudgeNodes.plain(value, type);
        if (form.equals("node_value") && value != null && JudgeNodes.isTree(value.getClass())) {
            return JudgeNodes.get(value, "val");
        }
        boolean isCut = form.equals("prefix") && value instanceof Integer;
        if (type != void.class && !isCut) return JudgeNodes.plain(value, type);
        Object first = JudgeNodes.plain(arguments[0], method.getGenericParameterTypes()[0]);
        if (!isCut) return first;
        List<Object> items = JudgeNodes.items(first);
        int length = (Integer) value;
        if (length < 0 || length > items.size()) refuse("the returned length does not fit the first argument");
        return items.subList(0, length);
    }

    /** Makes a design's calls, of which the first is the constructor's. */
    private void play(List<String> lines, StringBuilder out) throws ReflectiveOperationException {
        if (lines.size() != 2) refuse("a design's case is two lines: the names and the arguments");
        List<String> names = split(lines.get(0)), calls = split(lines.get(1));
        if (names.isEmpty() || names.size() != calls.size()) refuse("each call needs a name and arguments");
        Object object = ((Constructor<?>) fitting("", split(calls.get(0)))).newInstance(arguments);
        out.append("[null");
        for (int i = 1; i < names.size(); i++) {
            Method method = (Method) fitting(names.get(i).replace("\"", ""), split(calls.get(i)));
            Object value = method.invoke(object, arguments);
            write(JudgeNodes.plain(value, method.getGenericReturnType()), out.append(", "));
        }
        out.append(']');
    }

    /** The texts of a JSON list's items. */
    private List<String> split(String list) {
        text = list;
        position = list.indexOf('[') + 1;
        List<String> items = new ArrayList<>();
        while (peek() != ']') {
            int start = position, depth = 0;
            do {
                char letter = text.charAt(position);
                if (letter == '"') readString();
                else position++;
                depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
            } while (depth > 0 || ",]".indexOf(text.charAt(position)) < 0);
            items.add(text.substring(start, position).trim());
        }
        return items;
    }

    /** Returns the method that takes these texts, or the constructor for "", and sets `arguments`. */
    private Executable fitting(String name, List<String> texts) throws ReflectiveOperationException {
        arguments = new Object[texts.size()];
        String key = name + "/" + texts.size();
        if (!known.containsKey(key)) known.put(key, overloads(name, texts.size()));
        for (Executable overload : known.get(key)) {
            Type[] types = overload.getGenericParameterTypes();
            try {
                for (int i = 0; i < types.length; i++) {
                    text = texts.get(i);
                    position = 0;
                    arguments[i] = read(types[i]);
                }
                text = null;
                return overload;
            } catch (IllegalArgumentException error) {
                continue;
            }
        }
        refuse("an argument does not fit the type of the function's parameter");
        return null;
    }

    private static List<String> readLines() throws IOException {
        FileInputStream input = new FileInputStream(FileDescriptor.in);
        byte[] bytes = new byte[input.available()];
        for (int filled = 0; filled < bytes.length; ) {
            filled += input.read(bytes, filled, Math.min(1 << 16, bytes.length - filled));
        }
        input.skip(-bytes.length); // The class may read stdin too.
        List<String> lines = new ArrayList<>();
        for (String line : new String(bytes, StandardCharsets.UTF_8).split("\n")) {
            if (!line.trim().isEmpty()) lines.add(line);
        }
        return lines;
    }

    /** The methods that could take the case, in the order that a compiler would prefer them. */
    private List<Executable> overloads(String name, int arity) {
        List<Executable> found = new ArrayList<>();
        List<Executable> all = new ArrayList<>();
        if (name.isEmpty()) all.addAll(Arrays.asList(holder.getDeclaredConstructors()));
        for (Class<?> each = holder; !name.isEmpty() && each != null; each = each.getSuperclass()) {
            for (Method method : each.getDeclaredMethods()) {
                if (method.getName().equals(name)) all.add(method);
            }
            if (!all.isEmpty()) break;
        }
        for (Executable method : all) {
            if (method.getParameterCount() != arity) continue;
            int place = 0;
            while (place < found.size() && cost(found.get(place)) < cost(method)) place++;
            found.add(place, method);
            method.setAccessible(true);
        }
        String what = name.isEmpty() ? "constructor" : "method " + name;
        if (found.isEmpty()) refuse("no " + what + " takes the case's " + arity + " arguments");
        return found;
    }

    private int cost(Executable method) {
        int cost = Modifier.isPrivate(method.getModifiers()) ? 10_000 : 0;
        Class<?>[] types = method.getParameterTypes();
        for (int i = 0; i < types.length; i++) {
            String type = types[i].getSimpleName();
            if (i < declared.size() && !type.equals(declared.get(i))) cost += 100;
            cost += type.startsWith("int") || type.startsWith("String") ? 0 : type.startsWith("long") ? 2 : 4;
        }
        return cost + (Modifier.isPublic(method.getModifiers()) ? 0 : 1);
    }

    private static Object instanceFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        return instanceOf(method.getDeclaringClass());
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
    }

    static void refuse(String cause) {
        System.err.println("TypeError: " + cause);
        System.exit(1);
    }

    /** Prints the trace as the JVM would, less the frames of this driver. */
    private static void report(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && frames[kept - 1].getClassName().matches("judgecall.*|.*\\.reflect\\..*")) {
            kept--;
        }
        error.setStackTrace(Arrays.copyOf(frames, kept));
        System.err.print("Exception in thread \"main\" ");
        error.printStackTrace();
        System.exit(1);
    }

    private char peek() {
        while (" ,\t".indexOf(text.charAt(position)) >= 0) position++;
        return text.charAt(position);
    }

    private Object read(Type type) throws ReflectiveOperationException {
        Class<?> raw = rawClass(type);
        char first = peek();
        if (JudgeNodes.isNode(raw) && first != 'n') {
            if (first != '[') return nodes.withValue(read(int.class));
            return nodes.linked(raw, (Integer[]) readList(Integer[].class, Integer[].class));
        }
        if (first == '[') return readList(type, raw);
        if (first == '"') {
            String value = readString();
            if (raw == char[].class) return value.toCharArray();
            if ((raw == char.class || raw == Character.class) && value.length() == 1) {
                return value.charAt(0);
            }
            if (!raw.isInstance(value)) throw new IllegalArgumentException();
            return value;
        }
        int start = position;
        while (position < text.length() && " ,]".indexOf(text.charAt(position)) < 0) position++;
        String word = text.substring(start, position);
        if (first == 'n' && !raw.isPrimitive()) return null;
        if (raw == double.class || raw == Double.class) return Double.valueOf(word);
        if (raw == float.class || raw == Float.class) return Float.valueOf(word);
        if (word.endsWith(".0")) word = word.substring(0, word.length() - 2);
        if (raw == int.class || raw == Integer.class) return Integer.valueOf(word);
        if (raw == long.class || raw == Long.class) return Long.valueOf(word);
        if ((raw == boolean.class || raw == Boolean.class) && (first == 't' || first == 'f')) {
            return first == 't';
        }
        throw new IllegalArgumentException();
    }

    private Object readList(Type type, Class<?> raw) throws ReflectiveOperationException {
        Type item = itemType(type);
        if (item == null) throw new IllegalArgumentException();
        List<Object> items = new ArrayList<>();
        for (position++; peek() != ']'; ) items.add(read(item));
        position++;
        if (!raw.isArray()) return raw.isInstance(items) ? items : new LinkedList<>(items);
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    /** The type of an array's or a list's items, or null for any other type. */
    static Type itemType(Type type) {
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        return rawClass(type).getComponentType();
    }

    private String readString() {
        StringBuilder value = new StringBuilder();
        position++;
        for (char letter; (letter = text.charAt(position++)) != '"'; value.append(letter)) {
            if (letter != '\\') continue;
            letter = text.charAt(position++);
            int named = "bfnrt".indexOf(letter);
            if (named >= 0) {
                letter = "\b\f\n\r\t".charAt(named);
            } else if (letter == 'u') {
                letter = (char) Integer.parseInt(text.substring(position, position += 4), 16);
            }
        }
        return value.toString();
    }

    static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType) {
            Class<?> item = rawClass(((GenericArrayType) type).getGenericComponentType());
            return Array.newInstance(item, 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static void write(Object value, StringBuilder out) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof java.util.Collection) {
            write(((java.util.Collection<?>) value).toArray(), out);
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int i = 0; i < Array.getLength(value); i++) {
                write(Array.get(value, i), out.append(i == 0 ? "" : ", "));
            }
            out.append(']');
        } else {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter >= ' ' && letter != '"' && letter != '\\') out.append(letter);
                else out.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
            }
            out.append('"');
        }
    }
}
