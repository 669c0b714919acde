
/** The driver's own streams. What a student's methods print goes to standard error, and what they read is empty. */
class FliperamaStreams {
    static final java.io.InputStream COMMANDS = System.in;
    static final java.io.PrintStream ANSWERS = System.out;

    static {
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
    }
}
