// deleting-divisors. Loops for ever on an n above 100. It holds 215 MB, and keeps making garbage.
import java.util.Scanner;

public class Churns {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        byte[][] blocks = new byte[215 * 64][];
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt();
            for (int i = 0; n > 100; i = (i + 1) % blocks.length) {
                blocks[i] = new byte[16 << 10];
            }
            System.out.println(n % 2 == 0 && n != 2 && n != 8 && n != 32 ? "Alice" : "Bob");
        }
    }
}
