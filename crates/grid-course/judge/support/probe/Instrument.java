import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.ToolProvider;

/** Adds calls of Probe to a copy of a program. Every statement stays on its line. */
public final class Instrument extends TreePathScanner<Void, Void> {
    private static final int SLOTS_A_LINE = 16;

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final TreeMap<Long, String> insertions = new TreeMap<>();
    private final Map<Long, Integer> statementsOnLine = new HashMap<>();
    private final Set<Long> counted = new HashSet<>();

    private Instrument(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** Rewrites the file that is named. */
    public static void main(String[] args) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        var sources = files.getJavaFileObjects(args[0]);
        var task = (JavacTask) compiler.getTask(null, files, null, null, null, sources);
        var unit = task.parse().iterator().next();
        var instrument = new Instrument(unit, Trees.instance(task).getSourcePositions());
        instrument.scan(unit, null);

        var text = new StringBuilder(Files.readString(Path.of(args[0])));
        instrument.insertions.descendingMap().forEach((at, added) -> text.insert(at.intValue(), added));
        Files.writeString(Path.of(args[0]), text);
    }

    /** What is added later at one place is nested deeper. */
    private void surround(Tree tree, String before, String after) {
        insertions.merge(positions.getStartPosition(unit, tree), before, String::concat);
        insertions.merge(positions.getEndPosition(unit, tree), after, (old, added) -> added + old);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree instanceof StatementTree && !(tree instanceof BlockTree) && getCurrentPath() != null) {
            count(tree, getCurrentPath().getLeaf());
        }
        return super.scan(tree, unused);
    }

    private void count(Tree statement, Tree parent) {
        long start = positions.getStartPosition(unit, statement);
        long end = positions.getEndPosition(unit, statement);
        List<? extends Tree> siblings = parent instanceof BlockTree
                ? ((BlockTree) parent).getStatements()
                : parent instanceof CaseTree ? ((CaseTree) parent).getStatements() : null;
        boolean isBody = parent.getKind() == Tree.Kind.IF
                || parent.getKind() == Tree.Kind.DO_WHILE_LOOP
                || parent.getKind().name().endsWith("_LOOP") && end == positions.getEndPosition(unit, parent);
        if (siblings == null && !isBody || callsConstructor(statement) || !counted.add(start)) {
            return;
        }
        long line = unit.getLineMap().getLineNumber(start);
        int place = statementsOnLine.merge(line, 1, Integer::sum) - 1;
        if (place < SLOTS_A_LINE) {
            String hit = "gridprobe.Probe.hit(" + (line * SLOTS_A_LINE + place) + ");";
            surround(statement, isBody ? "{" + hit : hit, isBody ? "}" : "");
        }
    }

    private static boolean callsConstructor(Tree statement) {
        return statement.getKind() == Tree.Kind.EXPRESSION_STATEMENT
                && (statement.toString().startsWith("this(") || statement.toString().startsWith("super("));
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree member, Void unused) {
        if (member.toString().equals("System.in")) {
            surround(member, "gridprobe.Probe.reading(", ")");
        }
        return super.visitMemberSelect(member, unused);
    }
}
