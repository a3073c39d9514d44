package masume.room;

/** What one tab has agreed to. A reload hands it on. */
public final class FakeConsent implements Consent {
    private String given = "";

    @Override
    public boolean covers(String what) {
        return given.equals(what);
    }

    @Override
    public void give(String what) {
        given = what;
    }
}
