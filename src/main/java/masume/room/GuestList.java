package masume.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** Who is in a host's room. Each browser has one place, which its newest channel takes. */
final class GuestList {
    private final List<Entry> entries = new ArrayList<>();
    private final RoomGame game;
    private final RoomNews news;
    private final Supplier<String> hostName;

    GuestList(RoomGame game, RoomNews news, Supplier<String> hostName) {
        this.game = game;
        this.news = news;
        this.hostName = hostName;
    }

    /** Those who are connected, and the one for whom a place is kept. */
    private List<Person> holders() {
        var people = new ArrayList<Person>();
        entries.forEach(entry -> people.add(entry.person));
        Person absent = game.keptFor();
        if (absent != null) {
            people.add(absent);
        }
        return people;
    }

    boolean hasPlaceFor(Predicate<Person> asker) {
        List<Person> others = holders();
        others.removeIf(asker);
        return others.size() < game.places();
    }

    boolean isHere(String tag) {
        for (Entry entry : entries) {
            if (entry.person.tag().equals(tag)) {
                return true;
            }
        }
        return false;
    }

    /** The host's comes first. */
    List<String> names() {
        var names = new ArrayList<>(List.of(hostName.get()));
        holders().forEach(person -> names.add(person.name()));
        return names;
    }

    /** Returns who hears from the channel. */
    Transport.Listener admit(Person person, Transport channel) {
        for (Entry earlier : new ArrayList<>(entries)) {
            if (person.is(earlier.person)) {
                earlier.onClose();
            }
        }
        var entry = new Entry(person, channel);
        entries.add(entry);
        entry.send(new Note(Note.Kind.WELCOME, hostName.get()).encode());
        entry.player = game.admit(entry);
        return entry;
    }

    /** Whoever hears from a guest is told that the guest is gone. */
    void dismissAll(Note.Kind farewell) {
        for (Entry entry : new ArrayList<>(entries)) {
            entry.send(new Note(farewell, "").encode());
            entry.onClose();
        }
    }

    private final class Entry implements Guest, Transport.Listener {
        private final Person person;
        private final Transport channel;
        private Transport.@Nullable Listener player;

        /** Null until the game has taken them in. */
        private @Nullable String announced;

        private Note.Kind farewell = Note.Kind.LOST;

        Entry(Person person, Transport channel) {
            this.person = person;
            this.channel = channel;
        }

        @Override
        public Person person() {
            return person;
        }

        @Override
        public void announce(String name) {
            if (announced == null) {
                news.arrive(person.secret(), () -> tell(Note.Kind.CAME, name));
            }
            announced = name;
        }

        private void tell(Note.Kind kind, String name) {
            news.tell(kind, Person.nameOr(name, "room.nameless.guest"));
            for (Entry other : entries) {
                if (other != this && other.announced != null) {
                    other.send(new Note(kind, name).encode());
                }
            }
        }

        @Override
        public Departure departure() {
            return switch (farewell) {
                case LOST -> Departure.LOST;
                case QUIT -> Departure.QUIT;
                default -> Departure.AWAY;
            };
        }

        @Override
        public void send(String text) {
            channel.send(text);
        }

        /** It is open from the start. */
        @Override
        public void onOpen() {}

        @Override
        public void onMessage(String text) {
            Note note = Note.decode(text);
            if (note == null) {
                requireNonNull(player).onMessage(text);
            } else {
                farewell = note.kind();
                onClose();
            }
        }

        @Override
        public void onClose() {
            end(farewell == Note.Kind.LOST ? farewell : Note.Kind.LEFT);
            requireNonNull(player).onClose();
        }

        @Override
        public void close() {
            end(Note.Kind.LEFT);
        }

        private void end(Note.Kind how) {
            channel.close();
            String name = announced;
            if (entries.remove(this) && name != null) {
                news.depart(person.secret(), () -> tell(how, name));
            }
        }
    }
}
