import picafija.Bot;
import picafija.Client;
import picafija.Codes;
import picafija.v1.Room;

class OnlineBot {
  /** Any code of the room's variant that fits the bot's scores. For a secret, every code does. */
  static String choose(Room room) {
    return Codes.randomCandidate(room);
  }

  public static void main(String[] args) {
    var server = System.getenv().getOrDefault("PICAFIJA_SERVER", "");
    var token = System.getenv().getOrDefault("PICAFIJA_TOKEN", "");
    var name = System.getenv().getOrDefault("PICAFIJA_NAME", "Java bot");
    try (var client = Client.connect(server, token)) {
      var bot = Bot.signIn(client, name);
      bot = bot.joining(System.getenv().getOrDefault("PICAFIJA_TOURNAMENT", ""));
      System.out.println("Challenge me: " + bot.profileId());
      bot.everyVariant().play(OnlineBot::choose, OnlineBot::choose);
    }
  }
}
