import sys


def main():
    words = sys.stdin.read().split()
    # Take the input from the words, and print the answer.


main()
