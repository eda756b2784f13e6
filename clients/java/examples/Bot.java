import picafija.Client;
import picafija.Codes;
import picafija.v1.CreateRoomRequest;
import picafija.v1.Level;

class Bot {
  public static void main(String[] args) {
    var server = System.getenv().getOrDefault("PICAFIJA_SERVER", "http://127.0.0.1:50051");
    try (var client = Client.connect(server)) {
      var request = CreateRoomRequest.newBuilder().setComputer(Level.LEVEL_EASY).build();
      var code = client.createRoom(request).getCode();
      client.submitSecret(code, "4071");
      for (var room : client.turns(code)) {
        client.guess(code, Codes.candidates(room).get(0), room.getTurn().getNumber());
      }
      var room = client.getRoom(code);
      System.out.println(room.getOutcome().getWinner() == room.getYourSeat() ? "I won" : "I lost");
    }
  }
}
