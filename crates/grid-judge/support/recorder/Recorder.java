package gridrecord;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * Tells on stderr what goes into and out of a program's containers. A copy of the program calls it.
 * src/explain/search/record.rs describes the record.
 */
public final class Recorder {
    private static final int MAX_EVENTS = 12_000;
    /** A line that clears a large table must not use them all up. */
    private static final int MAX_CELLS_A_LINE = 1000;
    private static final int MAX_VALUES = 10;
    private static final int[] CELLS_BY_LINE = new int[4096];

    /** A number for each container that something was put into. */
    private static final Map<Object, Integer> FILLED = new IdentityHashMap<>();
    private static final Map<Object, Object> PEEKED = new IdentityHashMap<>();

    /** Conditions are many, so they are recorded only on request, and have a limit of their own. */
    private static int conditionsLeft = System.getenv("GRID_RECORD_CONDITIONS") == null ? 0 : 20_000;

    private static int events;
    private static int callingLine;
    private static int answerLine;

    private Recorder() {
    }

    private static void tell(String kind, int line, Object name, List<Object> values) {
        if (++events <= MAX_EVENTS) {
            StringBuilder text = new StringBuilder("\u001e").append(events < MAX_EVENTS ? kind : "cut");
            text.append(' ').append(line).append(' ').append(name);
            for (Object value : values) {
                text.append(' ').append(value);
            }
            System.err.println(text);
        }
    }

    /** Adds an entry's numbers. A list inside it, such as a route so far, is left out. */
    private static List<Object> numbers(Object item, int depth, List<Object> found) {
        if (item == null || depth > 2 || found.size() >= MAX_VALUES) {
            return found;
        } else if (item instanceof Number) {
            found.add(((Number) item).longValue());
        } else if (item instanceof Boolean) {
            found.add((Boolean) item ? 1 : 0);
        } else if (item instanceof Character) {
            found.add((int) (Character) item);
        } else {
            for (Object part : parts(item, depth == 0)) {
                if (part != null && part.getClass() != item.getClass()) {
                    numbers(part, depth + 1, found);
                }
            }
        }
        return found;
    }

    private static List<Object> parts(Object item, boolean isWholeEntry) {
        List<Object> parts = new ArrayList<>();
        if (item.getClass().isArray()) {
            int length = java.lang.reflect.Array.getLength(item);
            for (int index = 0; index < length && length <= (isWholeEntry ? MAX_VALUES : 0); index++) {
                parts.add(java.lang.reflect.Array.get(item, index));
            }
        } else if (item instanceof Collection) {
            parts.addAll(isWholeEntry ? (Collection<?>) item : parts);
        } else if (item instanceof Map.Entry) {
            parts.addAll(Arrays.asList(((Map.Entry<?, ?>) item).getKey(), ((Map.Entry<?, ?>) item).getValue()));
        } else {
            boolean isOwn = item.getClass().getClassLoader() != null;
            for (Field field : isOwn ? item.getClass().getDeclaredFields() : item.getClass().getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    parts.add(valueOf(field, item));
                }
            }
        }
        return parts;
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException | RuntimeException closed) {
            return null;
        }
    }

    private static void entry(String kind, int line, Object container, Object item) {
        if (container instanceof Collection && events < MAX_EVENTS) {
            List<Object> values = numbers(item, 0, new ArrayList<>());
            if (!values.isEmpty()) {
                tell(kind, line, FILLED.getOrDefault(container, -1), values);
            }
        }
    }

    /** Takes the argument of a call such as add, and hands it on. */
    public static <T> T put(int line, Object container, T item) {
        if (events < MAX_EVENTS) {
            FILLED.putIfAbsent(container, FILLED.size());
        }
        entry("put", line, container, item);
        return item;
    }

    /** Takes the result of a call such as poll, and hands it on. */
    public static <T> T take(int line, Object container, T item) {
        if (PEEKED.remove(container) != item) {
            entry("take", line, container, item);
        }
        return item;
    }

    /** Takes the result of a call such as peek, and hands it on. */
    public static <T> T peek(int line, Object container, T item) {
        if (FILLED.containsKey(container) && PEEKED.put(container, item) != item) {
            entry("take", line, container, item);
        }
        return item;
    }

    /** Takes what a for loop goes through. */
    public static <T> Iterable<T> each(int line, Iterable<T> container) {
        Iterator<T> items = container.iterator();
        return () -> new Iterator<T>() {
            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public T next() {
                T item = items.next();
                entry(FILLED.containsKey(container) ? "take" : "look", line, container, item);
                return item;
            }
        };
    }

    /** An array is no queue, and passes unwatched. */
    public static <T> T each(int line, T array) {
        return array;
    }

    /** Follows a loop that may take entries. */
    public static void end(int firstLine, int lastLine) {
        tell("end", firstLine, "-", Arrays.asList(lastLine));
    }

    /** Takes the outcome of a condition, and hands it on. */
    public static boolean test(int start, int end, boolean isTrue) {
        if (conditionsLeft > 0) {
            System.err.println("\u001etest " + start + " " + end + (isTrue ? " 1" : " 0"));
        }
        return isTrue;
    }

    /** Takes an operand of a condition, and hands it on. Each primitive type has an overload, to stay unboxed. */
    public static <T> T value(int start, int end, T value) {
        if (conditionsLeft > 0 && --conditionsLeft > 0) {
            String text = value instanceof Number || value instanceof Boolean ? value.toString() : "?";
            if (value instanceof Character) {
                text = (Character) value < ' ' ? "" + (int) (Character) value : "'" + value + "'";
            } else if (value instanceof String && ((String) value).matches("[ -~]{0,22}")) {
                text = '"' + (String) value + '"';
            }
            System.err.println("\u001evalue " + start + " " + end + " " + text);
        }
        return value;
    }

    public static int value(int start, int end, int value) {
        return value(start, end, Integer.valueOf(value));
    }

    public static long value(int start, int end, long value) {
        return value(start, end, Long.valueOf(value));
    }

    public static char value(int start, int end, char value) {
        return value(start, end, Character.valueOf(value));
    }

    public static boolean value(int start, int end, boolean value) {
        return value(start, end, Boolean.valueOf(value));
    }

    public static byte value(int start, int end, byte value) {
        return value(start, end, Byte.valueOf(value));
    }

    public static double value(int start, int end, double value) {
        return value(start, end, Double.valueOf(value));
    }

    /** Follows an assignment to a cell of a table. */
    public static void store(int line, String name, Object value, long... indices) {
        if (++CELLS_BY_LINE[line % CELLS_BY_LINE.length] > MAX_CELLS_A_LINE) {
            return;
        }
        List<Object> values = new ArrayList<>();
        if (value instanceof Character) {
            values.add("'" + (int) (Character) value);
        } else if (value instanceof Number || value instanceof Boolean) {
            numbers(value, 0, values);
        } else {
            return;
        }
        for (long index : indices) {
            values.add(index);
        }
        tell("store", line, name, values);
    }

    /** Takes the first argument of a recursive method, and hands it on. */
    public static <T> T from(int line, T argument) {
        callingLine = line;
        return argument;
    }

    /** Begins a recursive method. */
    public static void enter(String name, Object[] arguments) {
        List<Object> values = new ArrayList<>();
        for (Object argument : arguments) {
            numbers(argument, 1, values);
        }
        tell("call", callingLine, name, values);
    }

    /** Ends a recursive method. */
    public static void leave(String name) {
        tell("return", 0, name, new ArrayList<>());
    }

    /** Comes before a statement that returns a value or prints. */
    public static void answer(int line) {
        if (line != answerLine) {
            answerLine = line;
            tell("answer", line, "-", new ArrayList<>());
        }
    }

    /** Marks in the output itself where the text of a line begins or, with no line, ends. */
    public static void mark(Object writer, String line) {
        try {
            if (writer instanceof Appendable && writer != System.err) {
                ((Appendable) writer).append("\u001e").append(line).append("\u001f");
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
