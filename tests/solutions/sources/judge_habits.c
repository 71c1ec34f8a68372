/* Right, if built as judges do: it needs ONLINE_JUDGE, the maths library and a deep stack. */
#include <math.h>
#include <stdio.h>

int main(void) {
    volatile char frame[50000000];
    int k, d = 3;
#ifndef ONLINE_JUDGE
    return 1;
#endif
    if (scanf("%d", &k) != 1 || !fopen("litter.txt", "w")) return 1;
    frame[0] = 1;
    while (fmod(k, d) != 0) d++;
    printf("%d\n", d - frame[0]);
}
