/* POJ 2368, Buttons.
 *
 * If L + 1 divides K, the second player tops every move up to L + 1 and wins.
 * If not, the first player takes the remainder and then does the same.
 * So the least L >= 2 is one less than the least divisor of K that is at least 3.
 */

#include <stdio.h>

static long least_divisor_from_3(long k) {
    long d;
    for (d = 3; d * d <= k; d++)
        if (k % d == 0) return d;
    /* Above the square root, a divisor's partner is 2 or 1, or it would have been found. */
    return k % 2 == 0 && k > 4 ? k / 2 : k;
}

int main(void) {
    long k;
    while (scanf("%ld", &k) == 1) printf("%ld\n", least_divisor_from_3(k) - 1);
    return 0;
}
