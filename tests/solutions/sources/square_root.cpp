// deleting-divisors. Right, and fast enough for the judge, though it factors n by trial division.
#include <cstdio>

int main() {
    int t, n;
    if (scanf("%d", &t) != 1) return 1;
    while (t-- && scanf("%d", &n) == 1) {
        if (n % 2) {
            puts("Bob");
            continue;
        }
        int twos = 0, others = 0;
        for (int d = 2; d * d <= n; d++)
            for (; n % d == 0; n /= d) (d == 2 ? twos : others)++;
        if (n > 1) (n == 2 ? twos : others)++;
        puts(others || twos % 2 == 0 ? "Alice" : "Bob");
    }
}
