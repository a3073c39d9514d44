package masume.server.tracker;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one message that a peer sends, with the fields that matter here. Whatever is missing from the JSON is null. */
record Announce(
        @Nullable String action,
        @SerializedName("info_hash") @Nullable String topic,
        @SerializedName("peer_id") @Nullable String peer,
        @Nullable List<@Nullable Offer> offers,
        @Nullable Description answer,
        @SerializedName("offer_id") @Nullable String offerId,
        @SerializedName("to_peer_id") @Nullable String addressee) {
    static final int MOST_OFFERS = 10;
    private static final int ID_LENGTH = 20;
    private static final int LONGEST_DESCRIPTION = 16 * 1024;
    private static final Gson JSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    record Description(@Nullable String type, @Nullable String sdp) {}

    record Offer(
            @SerializedName("offer_id") @Nullable String id,
            @Nullable Description offer) {}

    /** Null unless it is an announce with all that its kind needs. */
    static @Nullable Announce read(String text) {
        try {
            Announce it = JSON.fromJson(text, Announce.class);
            return it != null && it.isSound() ? it : null;
        } catch (JsonParseException malformed) {
            return null;
        }
    }

    List<Offer> allOffers() {
        return offers == null
                ? List.of()
                : offers.stream().filter(Objects::nonNull).toList();
    }

    private boolean isSound() {
        return "announce".equals(action)
                && isId(topic)
                && isId(peer)
                && allOffers().size() <= MOST_OFFERS
                && allOffers().stream().allMatch(offer -> isId(offer.id()) && fits(offer.offer()))
                && (answer == null || (fits(answer) && isId(offerId) && isId(addressee)));
    }

    private static boolean isId(@Nullable String id) {
        return id != null && id.length() == ID_LENGTH;
    }

    private static boolean fits(@Nullable Description description) {
        return description != null
                && description.sdp() != null
                && description.sdp().length() <= LONGEST_DESCRIPTION;
    }
}
