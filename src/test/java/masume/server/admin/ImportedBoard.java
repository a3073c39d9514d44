package masume.server.admin;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import masume.endless.Block;
import masume.endless.protocol.Place;

/** A board file, imported into memory. */
public record ImportedBoard(Map<String, String> sheets) implements BoardImport.Sheets {
    public static ImportedBoard of(String text) {
        var imported = new ImportedBoard(new LinkedHashMap<>());
        try {
            BoardImport.run(new BoardFile(new StringReader(text)), imported);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return imported;
    }

    @Override
    public Optional<String> read(String key) {
        return Optional.ofNullable(sheets.get(key));
    }

    @Override
    public void write(Map<String, String> portion) {
        sheets.putAll(portion);
    }

    @Override
    public void forEachBlock(BiConsumer<Place, Block> action) {
        sheets.forEach((key, sheet) -> {
            String[] words = key.split(" ");
            if (words[0].equals("block")) {
                action.accept(
                        new Place(Integer.parseInt(words[1]), Integer.parseInt(words[2])), Block.decode(sheet, 32));
            }
        });
    }
}
