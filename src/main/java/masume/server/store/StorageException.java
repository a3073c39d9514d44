package masume.server.store;

/** The database could not do something. The message is meant for the operator. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StorageException(String message) {
        super(message);
    }

    StorageException(String message, Exception cause) {
        super(message + ": " + cause.getMessage(), cause);
    }
}
