package org.certune.app.report;

import org.certune.engine.design.DesignResult;
import org.certune.engine.fit.FitResult;
import org.certune.engine.result.ResultFolder;
import org.certune.engine.result.StoredResult;
import org.certune.engine.tune.LoopResult;

/** Writes {@code report.html}: one file that needs no network, drawn from the tables in the result folder. */
public final class Report {
    private Report() {}

    /** For the result that was just published in {@code folder}. A kind of result that has no page is passed over. */
    public static void write(ResultFolder folder, String study, Object result) {
        Tables tables = new Tables(StoredResult.open(folder.path()));
        Page page;
        if (result instanceof LoopResult loop) {
            page = new LoopPage(loop, tables).page();
        } else if (result instanceof FitResult fit) {
            page = FitPage.page(fit, tables);
        } else if (result instanceof DesignResult design) {
            page = new DesignPage(design, tables).page();
        } else {
            return;
        }
        folder.write(ResultFolder.REPORT, page.html(tables.command(), study));
    }
}
