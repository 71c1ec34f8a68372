// Right, if built as judges do: it needs ONLINE_JUDGE, C++20 and a deep stack.
#include <bit>
#include <fstream>
#include <iostream>

int main() {
    volatile char frame[50000000];
    int k, d = 3;
#ifndef ONLINE_JUDGE
    return 1;
#endif
    std::ofstream("litter.txt") << "note";
    std::cin >> k;
    frame[0] = std::popcount(2u);
    while (k % d) d++;
    std::cout << d - frame[0] << '\n';
}
