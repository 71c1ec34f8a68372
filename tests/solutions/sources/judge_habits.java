// Right, if run as judges do: it needs ONLINE_JUDGE and a deep stack. Größe: public class Decoy {
package contest.buttons;

import java.lang.management.ManagementFactory;

class Helper {
    public static final class Nested {}

    static final String DECOY = "} public class Other { void main(";

    static int depth(int levels) {
        return levels == 0 ? 0 : 1 + depth(levels - 1);
    }
}

public final class AnotherName {
    static final char BRACE = '}';

    public static void main(String[] arguments) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null || Helper.depth(500000) == 0) return;
        if (!ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-XX:-UsePerfData")) return;
        new java.io.File("litter.txt").createNewFile();
        int k = new java.util.Scanner(System.in).nextInt(), d = 3;
        while (k % d != 0) d++;
        System.out.println(d - 1);
    }
}
