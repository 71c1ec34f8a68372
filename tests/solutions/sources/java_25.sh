#!/bin/sh
# Stands in for Java 25's javac and java, on a file with no class that prints 2.
for last; do :; done
case $last in
    *" "*.java) exit 1 ;;
    *.java) : > "${last%.java}.class" ;;
    *) [ -f "$last.class" ] && echo 2 ;;
esac
