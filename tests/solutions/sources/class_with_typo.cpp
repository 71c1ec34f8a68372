// divisor-game. A class with a main program of its own. A semicolon is missing.
#include <bits/stdc++.h>
using namespace std;
struct TheNumberGameDivTwo {
    string find(int n) {
        bool is_odd = n % 2
        return is_odd ? "Brus" : "John";
    }
};
int main() { cout << TheNumberGameDivTwo().find(6); }
