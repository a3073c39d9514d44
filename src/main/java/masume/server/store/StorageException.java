package masume.server.store;

import java.sql.SQLException;
import org.sqlite.SQLiteErrorCode;

/** The database could not do something. The message is meant for the operator. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StorageException(String message) {
        super(message);
    }

    StorageException(String message, Exception cause) {
        super(message + ": " + cause.getMessage(), cause);
    }

    /** Whether the file itself is at fault, and not the disk or the rights to it. */
    public boolean isDamage() {
        return getCause() instanceof SQLException cause
                && (cause.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                        || cause.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code);
    }
}
