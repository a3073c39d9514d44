package masume.endless.presenter.play;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import masume.core.Refusal;
import masume.endless.protocol.Names;
import masume.page.Environment;
import masume.page.storage.Aside;
import masume.page.storage.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Who the player is on one server, as a recovery code. Each server has its own, so none can learn another's. A code is
 * thrown away only when its player asks to be forgotten: one that a server does not know may be known again tomorrow.
 */
public final class Identity {
    private static final int MOST_TRIES = 8;
    private static final int LONGEST_CODE = 64;

    private final Set<String> refused = new HashSet<>();
    private final Environment page;
    private final String setting;
    private String firstRefused = "";
    private String inPlay = "";
    private String offered = "";
    private String storedAtOffer = "";
    private String forgotten = "";
    private boolean offeredEarlier;
    private String notToFollow = "";

    Identity(Environment page, String host) {
        this.page = page;
        this.setting = Settings.secretFor(host);
    }

    /** The code of the player whom the server last welcomed. */
    public String inPlay() {
        return inPlay;
    }

    /** The code to join with. Empty asks for a new player. */
    String offerStored() {
        refused.clear();
        notToFollow = "";
        return offer(stored().isEmpty() ? inPlay : stored());
    }

    String offer(String code) {
        storedAtOffer = stored();
        offered = code;
        offeredEarlier = !refused.isEmpty() && !code.isEmpty();
        return code;
    }

    /** The server does not know the code that was offered. Returns the next to try: the last that worked, an earlier one, or none. */
    String offerAnother() {
        firstRefused = refused.isEmpty() ? offered : firstRefused;
        refused.add(offered);
        List<String> codes = earlierCodes();
        codes.add(0, inPlay);
        for (String code : codes) {
            if (!code.isEmpty() && !refused.contains(code) && refused.size() < MOST_TRIES && forgotten.isEmpty()) {
                return offer(code);
            }
        }
        return offer("");
    }

    /** Whether the code on offer is one that had been put aside. */
    boolean isOfferEarlier() {
        return offeredEarlier;
    }

    /** The server has made a new player. */
    void receive(String code) {
        Refusal.checkIntact(code.length() <= LONGEST_CODE);
        offered = code;
    }

    /** The server has welcomed the offered code. Returns the one that it did not know, if the player must be told. A
     * room's host could fill the storage with codes, so there the one before is not kept. */
    @Nullable
    String accept(boolean keepFormer) {
        inPlay = offered;
        String stored = stored();
        if (!stored.equals(inPlay) && stored.equals(storedAtOffer)) {
            if (!stored.isEmpty() && keepFormer) {
                page.store().copyAside(Settings.PREFIX + setting, Aside.KEPT);
            }
            page.settings().save(setting, 1, inPlay);
            discardEarlier(inPlay);
        }
        String lost = refused.isEmpty() || !forgotten.isEmpty() ? null : firstRefused;
        if (!forgotten.isEmpty() && !forgotten.equals(inPlay)) {
            discardEarlier(forgotten);
        }
        forgotten = "";
        refused.clear();
        return lost;
    }

    /** Another tab has logged in as someone else. */
    boolean isOutdated() {
        return !stored().isEmpty() && !stored().equals(inPlay) && !stored().equals(notToFollow);
    }

    /** The server has refused another tab's code, which may be for another server behind the same host. */
    void stopFollowing() {
        notToFollow = offered;
    }

    void setForgetting(boolean asked) {
        forgotten = asked ? inPlay : "";
    }

    /** The server does not know the code on offer. If that is because it was asked to forget it, so does this browser. */
    boolean dropIfForgotten() {
        boolean gone = !forgotten.isEmpty() && forgotten.equals(offered);
        if (gone && forgotten.equals(stored())) {
            page.store().remove(Settings.PREFIX + setting);
        }
        return gone;
    }

    public List<String> earlierCodes() {
        var codes = new ArrayList<String>();
        for (String name : earlierNames()) {
            String code = page.store().readVersioned(name, Names::code);
            if (code != null && !code.equals(inPlay)) {
                codes.add(code);
            }
        }
        return codes;
    }

    private List<String> earlierNames() {
        return page.store().readableNames(Aside.KEPT.startFor(Settings.PREFIX + setting));
    }

    private void discardEarlier(String code) {
        for (String name : earlierNames()) {
            if (code.equals(page.store().readVersioned(name, Names::code))) {
                page.store().remove(name);
            }
        }
    }

    private String stored() {
        return requireNonNullElse(page.settings().load(setting, Names::code), "");
    }
}
