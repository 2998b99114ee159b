import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** Runs the game's JavaScript in Rhino, with a console in place of a browser's, and prints what the game logged. */
public class Browser {
    public static void main(String[] args) throws Exception {
        try (Context rhino = Context.enter()) {
            rhino.setInterpretedMode(true);
            Scriptable page = rhino.initSafeStandardObjects();
            rhino.evaluateString(page, """
                    var logged = "", exports = {};
                    var console = {info: line => logged += line + "\\n", error: line => logged += "ERROR " + line + "\\n"};
                    """, "page", 1, null);
            rhino.evaluateString(page, Files.readString(Path.of(args[0])), args[0], 1, null);
            rhino.evaluateString(page, "exports.main([], failure => failure && console.error(failure))", "start", 1, null);
            System.out.print(Context.toString(page.get("logged", page)));
        }
    }
}
