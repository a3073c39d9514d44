package masume.mines.web;

import masume.browser.Root;
import masume.mines.presenter.BoardSharing;
import masume.page.message.Notices;

/** The dialog in which a board is imported or exported. */
final class FilesDialog {
    private FilesDialog() {}

    static void mount(Root page, BoardSharing sharing, Notices notices) {
        Root root = page.within("files");
        Importer.mount(root, notices, sharing::open);
        root.onClick("export-mbf", sharing::saveMbf);
        root.onClick("export-text", sharing::copyText);
        root.onClick("share-board", sharing::copyBoardLink);
    }
}
