package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import picafija.v1.CreateRoomRequest;
import picafija.v1.CreateRoomResponse;
import picafija.v1.Event;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.GameServiceGrpc;
import picafija.v1.GuessPuzzleRequest;
import picafija.v1.GuessPuzzleResponse;
import picafija.v1.GuessRequest;
import picafija.v1.GuessResponse;
import picafija.v1.PuzzleServiceGrpc;

/** Against a server that fails on cue, and sends kinds that this client does not know. */
@Timeout(30)
class RecoveryTest {
  private final AtomicInteger calls = new AtomicInteger();
  private Server server;
  private Client client;

  private final class Flaky extends GameServiceGrpc.GameServiceImplBase {
    @Override
    public void createRoom(CreateRoomRequest request, StreamObserver<CreateRoomResponse> answer) {
      answer.onNext(CreateRoomResponse.getDefaultInstance());
      failTwice(answer);
    }

    @Override
    public void guess(GuessRequest request, StreamObserver<GuessResponse> answer) {
      answer.onNext(GuessResponse.getDefaultInstance());
      failTwice(answer);
    }

    @Override
    public void events(EventsRequest request, StreamObserver<EventsResponse> stream) {
      var field = UnknownFieldSet.Field.newBuilder().addLengthDelimited(ByteString.EMPTY).build();
      var unknown = UnknownFieldSet.newBuilder().addField(99, field).build();
      var event = Event.newBuilder().setSeq(request.getAfterSeq() + 1).setUnknownFields(unknown);
      stream.onNext(EventsResponse.newBuilder().setUnknownFields(unknown).build());
      stream.onNext(EventsResponse.newBuilder().setEvent(event).build());
      failTwice(stream);
    }
  }

  private final class FlakyPuzzles extends PuzzleServiceGrpc.PuzzleServiceImplBase {
    @Override
    public void guessPuzzle(
        GuessPuzzleRequest request, StreamObserver<GuessPuzzleResponse> answer) {
      answer.onNext(GuessPuzzleResponse.getDefaultInstance());
      failTwice(answer);
    }
  }

  private void failTwice(StreamObserver<?> call) {
    if (calls.incrementAndGet() <= 2) {
      call.onError(Status.UNAVAILABLE.asException());
    } else {
      call.onCompleted();
    }
  }

  @BeforeEach
  void start() throws IOException {
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0))
            .addService(new Flaky())
            .addService(new FlakyPuzzles())
            .build()
            .start();
    client = Client.connect("http://127.0.0.1:" + server.getPort());
  }

  @AfterEach
  void stop() {
    client.close();
    server.shutdownNow();
  }

  @Test
  void unsafeCallsAreSentOnce() {
    try (var tokenless = Client.connect("http://127.0.0.1:" + server.getPort(), "")) {
      var request = CreateRoomRequest.getDefaultInstance();
      assertThrows(PicafijaException.class, () -> tokenless.createRoom(request));
    }
    assertThrows(PicafijaException.class, () -> client.guess("ROOM", "1234", 0));
    assertEquals(2, calls.get());
  }

  @Test
  void aGuessWithItsTurnIsRetried() {
    client.guess("ROOM", "1234", 1);
    assertEquals(3, calls.get());
  }

  @Test
  void aPuzzlesGuessIsRetriedOnlyWithItsDateAndItsTurn() {
    assertThrows(PicafijaException.class, () -> client.guessPuzzle("", "1234", 1));
    assertThrows(PicafijaException.class, () -> client.guessPuzzle("2026-03-01", "1234", 0));
    calls.set(0);
    client.guessPuzzle("2026-03-01", "1234", 1);
    assertEquals(3, calls.get());
  }

  @Test
  void eventsResumePastUnknownKinds() {
    var seqs = new ArrayList<Integer>();
    client
        .events(EventsRequest.getDefaultInstance())
        .forEach(update -> seqs.add(update.getEvent().getSeq()));
    assertEquals(List.of(1, 2, 3), seqs);
  }
}
