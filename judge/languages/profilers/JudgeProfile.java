package judgeprofile;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Runs CLASS with its arguments, and samples which line of FILE its threads are on. */
public class JudgeProfile {
    private static final StringBuffer samples = new StringBuffer();

    public static void main(String[] args) throws Exception {
        java.io.PrintStream errors = System.err;
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        Thread sampler = new Thread(() -> sample(args[0], clock));
        sampler.setDaemon(true);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> errors.println(samples)));
        Method main = Class.forName(args[1], false, JudgeProfile.class.getClassLoader())
            .getMethod("main", String[].class);
        main.setAccessible(true);
        sampler.start();
        main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
    }

    private static void sample(String file, ThreadMXBean clock) {
        double left = Double.parseDouble(System.getenv("JUDGE_PROFILE_SECONDS")) * 1e9;
        Map<Thread, Long> used = new HashMap<>();
        while (left > 0) {
            java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
            for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
                Thread thread = each.getKey();
                long now = clock.getThreadCpuTime(thread.getId());
                long spent = now - used.getOrDefault(thread, 0L);
                used.put(thread, now);
                if (spent > 0 && note(file, each.getValue())) left -= spent;
            }
        }
        System.exit(0);
    }

    private static boolean note(String file, StackTraceElement[] stack) {
        StringBuilder callees = new StringBuilder();
        for (StackTraceElement frame : stack) {
            if (file.equals(frame.getFileName()) && frame.getLineNumber() > 0) {
                samples.append("\njudge-profile 1 " + frame.getLineNumber() + callees);
                return true;
            }
            callees.append(" " + frame.getClassName() + "." + frame.getMethodName());
        }
        return false;
    }
}
