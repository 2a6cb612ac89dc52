package org.certune.core;

/** Where long work says how far it is. Only the application prints. Any thread may call. */
public interface Progress {
    Progress SILENT = new Progress() {
        @Override
        public void advance(String stage, int done, int total) {}

        @Override
        public void note(String message) {}
    };

    void advance(String stage, int done, int total);

    /** Something that the user should know, such as rows that were left out. */
    void note(String message);
}
