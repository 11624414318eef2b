package judgecall;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

/**
 * Calls METHOD of CLASS with the JSON lines of stdin, and writes the result to descriptor 3.
 * Further arguments are the parameters' declared types, which choose among overloads.
 */
public final class JudgeCall {
    private final String text;
    private int position;

    private JudgeCall(String text) {
        this.text = text;
    }

    public static void main(String[] args) throws Exception {
        List<String> lines = readLines();
        Class<?> holder = Class.forName(args[0], false, JudgeCall.class.getClassLoader());
        List<String> declared = Arrays.asList(args).subList(2, args.length);
        Method method = null;
        Object[] arguments = new Object[lines.size()];
        for (Method overload : overloads(holder, args[1], lines.size(), declared)) {
            Type[] types = overload.getGenericParameterTypes();
            try {
                for (int i = 0; i < types.length; i++) {
                    arguments[i] = new JudgeCall(lines.get(i)).read(types[i]);
                }
            } catch (IllegalArgumentException error) {
                continue;
            }
            method = overload;
            break;
        }
        if (method == null) refuse("an argument does not fit the type of the function's parameter");
        method.setAccessible(true);
        lines.clear();

        StringBuilder result = new StringBuilder();
        try {
            write(method.invoke(instanceFor(method), arguments), result);
        } catch (InvocationTargetException error) {
            report(error.getCause());
        }
        try (OutputStream stream = new FileOutputStream("/dev/fd/3", true)) {
            stream.write(result.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        }
        System.out.flush();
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
    private static List<Method> overloads(Class<?> holder, String name, int arity, List<String> declared) {
        List<Method> found = new ArrayList<>();
        for (Method method : holder.getDeclaredMethods()) {
            if (!method.getName().equals(name) || method.getParameterCount() != arity) continue;
            int place = 0;
            while (place < found.size() && cost(found.get(place), declared) < cost(method, declared)) place++;
            found.add(place, method);
        }
        if (found.isEmpty()) refuse("no method " + name + " takes the case's " + arity + " arguments");
        return found;
    }

    private static int cost(Method method, List<String> declared) {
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

    private static void refuse(String cause) {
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

    private Object read(Type type) {
        Class<?> raw = rawClass(type);
        char first = peek();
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
        if (raw == double.class || raw == Double.class) return Double.valueOf(word);
        if (raw == float.class || raw == Float.class) return Float.valueOf(word);
        if (word.endsWith(".0")) word = word.substring(0, word.length() - 2);
        if (raw == int.class || raw == Integer.class) return Integer.valueOf(word);
        if (raw == long.class || raw == Long.class) return Long.valueOf(word);
        if ((raw == boolean.class || raw == Boolean.class) && (first == 't' || first == 'f')) {
            return first == 't';
        }
        if (first == 'n' && !raw.isPrimitive()) return null;
        throw new IllegalArgumentException();
    }

    private Object readList(Type type, Class<?> raw) {
        Type item = raw.getComponentType();
        if (type instanceof GenericArrayType) item = ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) item = ((ParameterizedType) type).getActualTypeArguments()[0];
        if (item == null) throw new IllegalArgumentException();
        List<Object> items = new ArrayList<>();
        for (position++; peek() != ']'; ) items.add(read(item));
        position++;
        if (!raw.isArray()) return raw.isInstance(items) ? items : new LinkedList<>(items);
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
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

    private static Class<?> rawClass(Type type) {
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
