package masume.page;

/** A file that the player has picked, both as it is and as the browser reads it as text. */
@SuppressWarnings("ArrayRecordComponent") // Only read, never compared.
public record PickedFile(byte[] bytes, String text) {}
