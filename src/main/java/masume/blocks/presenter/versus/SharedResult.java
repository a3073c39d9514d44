package masume.blocks.presenter.versus;

import masume.blocks.versus.Match;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Side;
import masume.page.address.Address;
import masume.page.address.Links;
import masume.page.message.Message;

/**
 * What has been played, as it is shared.
 *
 * @param page the folder of the page that shows the replay
 */
record SharedResult(Message line, String page, String replay) {
    static SharedResult of(Match match, int bot, Side own) {
        Message rival = bot == MatchReplay.FRIEND ? Message.of("versus.a-friend") : RivalName.of(bot);
        return new SharedResult(
                Message.of("versus.shared", match.wins(own), match.wins(own.other()), rival),
                "versus",
                MatchReplay.encode(match, bot, own));
    }

    String link(Address address) {
        return Links.toPage(address, page) + "#replay=" + replay;
    }
}
