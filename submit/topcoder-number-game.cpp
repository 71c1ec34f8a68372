// TopCoder, TheNumberGameDivTwo.
//
// An odd n loses: every move leaves an even number that is not a power of two.
// Such a number wins: subtracting its odd part leaves an odd number again.
// So from a power of two both players can only halve, and whoever faces 2 loses.

#include <string>

class TheNumberGameDivTwo {
public:
    std::string find(int n) {
        if (n % 2 == 1) return "Brus";
        // The even numbers that lose are 2, 8, 32 and so on.
        while (n % 4 == 0) n /= 4;
        return n == 2 ? "Brus" : "John";
    }
};
