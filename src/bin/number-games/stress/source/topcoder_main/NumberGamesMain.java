// Calls a TopCoder class. Names are written in full, since the solution may have classes of any name.
class NumberGamesMain {
    public static void main(java.lang.String[] arguments) throws java.lang.Throwable {
        long n = new java.util.Scanner(java.lang.System.in).nextLong();
        // An output file that is not empty overrides stdout. So write a blank line to it now, in case
        // `find` prints an answer and exits.
        writeAnswer("");
        java.lang.String answer = new TOPCODER_CLASS().find((PARAMETER_TYPE) n);
        // TopCoder compares the exact text. Quotes make white space, or an empty text, show.
        boolean needsQuotes = answer != null && !answer.matches("\\S+");
        writeAnswer(needsQuotes ? '"' + answer + '"' : answer);
    }

    static void writeAnswer(java.lang.String answer) throws java.io.IOException {
        java.io.PrintWriter file = new java.io.PrintWriter(java.lang.System.getenv("OUTPUT_PATH"));
        file.println(answer);
        file.close();
    }
}
