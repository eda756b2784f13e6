package picafija;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.protobuf.Any;
import com.google.rpc.Code;
import com.google.rpc.ErrorInfo;
import com.google.rpc.RetryInfo;
import io.grpc.Status;
import io.grpc.protobuf.StatusProto;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import picafija.v1.AbortMatchRequest;
import picafija.v1.AbortMatchResponse;
import picafija.v1.CreateMatchRequest;
import picafija.v1.CreateMatchResponse;
import picafija.v1.CreateRoomRequest;
import picafija.v1.CreateRoomResponse;
import picafija.v1.Event;
import picafija.v1.EventsRequest;
import picafija.v1.EventsResponse;
import picafija.v1.FindMatchRequest;
import picafija.v1.FindMatchResponse;
import picafija.v1.GetRoomResponse;
import picafija.v1.GuessResponse;
import picafija.v1.Heartbeat;
import picafija.v1.InboxResponse;
import picafija.v1.ListRoomsRequest;
import picafija.v1.ListRoomsResponse;
import picafija.v1.MatchResult;
import picafija.v1.ResultsRequest;
import picafija.v1.ResultsResponse;
import picafija.v1.Room;
import picafija.v1.Seat;
import picafija.v1.Turn;
import picafija.v1.UpdateProfileRequest;
import picafija.v1.UpdateProfileResponse;

/** Request ids, advised waits and histories, against a server that follows a script. */
@Timeout(30)
class ScriptedTest {
  /** Longer than the client's own first pause. */
  private static final Duration ADVISED_WAIT = Duration.ofMillis(400);

  private static final Exception OUTAGE = Status.UNAVAILABLE.asException();
  private static final Exception SEQ_AHEAD = refusal(Code.OUT_OF_RANGE, "SEQ_AHEAD", Duration.ZERO);

  private Script script;
  private Client client;

  @BeforeEach
  void start() throws IOException {
    script = new Script();
    client = Client.connect(script.url());
  }

  @AfterEach
  void stop() {
    client.close();
    script.close();
  }

  @Test
  void thePlayersCallsAreRepeatedOnlyIfThatIsSafe() {
    var update = UpdateProfileRequest.newBuilder().setName("Ana").build();
    script.then(OUTAGE).then(UpdateProfileResponse.getDefaultInstance());
    client.updateProfile(update);
    assertEquals(update, script.request(1, UpdateProfileRequest.class));

    client.setToken("");
    for (Runnable call :
        List.<Runnable>of(
            client::createToken, client::deleteProfile, () -> client.updateProfile(update))) {
      script.then(OUTAGE);
      assertEquals(
          Status.Code.UNAVAILABLE, assertThrows(PicafijaException.class, call::run).code());
    }
  }

  @Test
  void anInboxPassesOverUnknownKindsAndOutlastsAnEnd() {
    var first = InboxResponse.newBuilder().setRoom(Room.newBuilder().setCode("A")).build();
    var second = InboxResponse.newBuilder().setRoom(Room.newBuilder().setCode("B")).build();
    script.then(InboxResponse.getDefaultInstance(), first).then(second);
    var inbox = client.inbox().iterator();
    assertEquals(List.of(first, second), List.of(inbox.next(), inbox.next()));
  }

  @Test
  void eachCreateRoomHasItsOwnRequestIdAndKeepsIt() {
    checkRequestIds(
        CreateRoomResponse.getDefaultInstance(),
        id -> client.createRoom(CreateRoomRequest.newBuilder().setRequestId(id).build()),
        call -> script.request(call, CreateRoomRequest.class).getRequestId());
  }

  @Test
  void eachFindMatchHasItsOwnRequestIdAndKeepsIt() {
    checkRequestIds(
        FindMatchResponse.getDefaultInstance(),
        id -> client.findMatch(FindMatchRequest.newBuilder().setRequestId(id).build()),
        call -> script.request(call, FindMatchRequest.class).getRequestId());
  }

  @Test
  void aCallWaitsAsLongAsItIsAdvised() {
    var played = GuessResponse.getDefaultInstance();
    script.then(refusal(Code.UNAVAILABLE, "ROOM_TOO_NEW", ADVISED_WAIT)).then(played);
    client.guess("ROOM", "1234", 1);
    assertWaitedBefore(1);

    // A limit's refusal changes nothing, so even a guess with no turn number is sent again.
    script.then(refusal(Code.RESOURCE_EXHAUSTED, "SERVER_FULL", ADVISED_WAIT)).then(played);
    client.guess("ROOM", "1234", 0);
    assertWaitedBefore(3);
  }

  @Test
  void adviceBeyondThePatienceFailsAtOnceWithItsDetails() {
    var wait = Duration.ofSeconds(61);
    script.then(refusal(Code.RESOURCE_EXHAUSTED, "RATE_LIMITED", wait));
    var error = assertThrows(PicafijaException.class, () -> client.getRoom("ROOM"));
    assertEquals(Optional.of(wait), error.retryAfter());
    assertEquals(Map.of("resume_cursor", "here"), error.metadata());
  }

  @Test
  void aFeedWaitsOutALimit() {
    script.then(refusal(Code.RESOURCE_EXHAUSTED, "TOO_MANY_STREAMS", ADVISED_WAIT)).then(event(5));
    assertEquals(List.of(event(5)), all(client.events(after(4, "old"))));
    assertEquals(after(4, "old"), script.request(1, EventsRequest.class));
    assertWaitedBefore(1);
  }

  @Test
  void turnsComeAgainWhenTheServerGoesBack() {
    var first = roomAtTurn(3, "first");
    var second = roomAtTurn(2, "second");
    var third = roomAtTurn(2, "third");
    script.then(snapshot(first), OUTAGE).then(found(first));
    // The reopened stream is refused, and then an open one is ended.
    script.then(SEQ_AHEAD);
    script.then(snapshot(second), SEQ_AHEAD).then(found(second));
    script.then(snapshot(third)).then(found(third));

    assertEquals(List.of(first, second, third), all(client.turns("")));
    assertEquals(after(9, "first"), script.request(2, EventsRequest.class));
    assertEquals(EventsRequest.getDefaultInstance(), script.request(3, EventsRequest.class));
    assertEquals(EventsRequest.getDefaultInstance(), script.request(5, EventsRequest.class));
  }

  @Test
  void aCallersHistoryLeadsToASnapshotOnTheFirstOpen() {
    var fresh = snapshot(roomAtTurn(1, "new"));
    script.then(SEQ_AHEAD).then(fresh);
    assertEquals(List.of(fresh), all(client.events(after(9, "old"))));
    assertEquals(after(9, "old"), script.request(0, EventsRequest.class));
  }

  @Test
  void aFeedFromABareSeqLearnsTheHistory() {
    script.then(found(roomAtTurn(1, "old"))).then(event(5), OUTAGE).then();
    all(client.events(after(4, "")));
    assertEquals(after(5, "old"), script.request(2, EventsRequest.class));
  }

  @Test
  void aMadeUpSeqIsAnErrorEvenIfTheHistoryCannotBeLearned() {
    script.then(OUTAGE).then(SEQ_AHEAD);
    var error = assertThrows(PicafijaException.class, () -> all(client.events(after(99, ""))));
    assertEquals("SEQ_AHEAD", error.reason());
  }

  @Test
  void resultsPassOverOtherKindsAndWaitOutALimit() {
    var heartbeat = ResultsResponse.newBuilder().setHeartbeat(Heartbeat.getDefaultInstance());
    var unknownKind = ResultsResponse.getDefaultInstance();
    var full = refusal(Code.RESOURCE_EXHAUSTED, "TOO_MANY_STREAMS", ADVISED_WAIT);
    script.then(result("a"), heartbeat.build(), unknownKind, full).then(result("b"));
    try (var platform = Platform.connect(script.url(), "key")) {
      var cursors = all(platform.results("")).stream().map(MatchResult::getCursor).toList();
      assertEquals(List.of("a", "b"), cursors);
    }
    assertEquals("a", script.request(1, ResultsRequest.class).getAfterCursor());
    assertWaitedBefore(1);
  }

  @Test
  void aPlatformsCallsAreRetried() {
    script.then(OUTAGE).then(CreateMatchResponse.getDefaultInstance());
    script.then(OUTAGE).then(ListRoomsResponse.getDefaultInstance());
    script.then(OUTAGE).then(AbortMatchResponse.getDefaultInstance());
    try (var platform = Platform.connect(script.url(), "key")) {
      platform.createMatch(CreateMatchRequest.getDefaultInstance());
      platform.listRooms(ListRoomsRequest.getDefaultInstance());
      platform.abortMatch("ROOM");
    }
    assertEquals("ROOM", script.request(5, AbortMatchRequest.class).getRoomCode());
  }

  private void checkRequestIds(Object done, Consumer<String> callWithId, IntFunction<String> sent) {
    script.then(OUTAGE).then(done).then(done).then(done);
    List.of("", "", "mine").forEach(callWithId);
    assertEquals(sent.apply(0), sent.apply(1));
    assertNotEquals(sent.apply(0), sent.apply(2));
    assertEquals("mine", sent.apply(3));
  }

  private void assertWaitedBefore(int call) {
    var pause = script.pauseBefore(call);
    assertTrue(pause.compareTo(ADVISED_WAIT) >= 0, pause::toString);
  }

  /** An error as the real server words it. A wait of zero gives no advice. */
  private static Exception refusal(Code code, String reason, Duration wait) {
    var info = ErrorInfo.newBuilder().setDomain("picafija").setReason(reason);
    info.putMetadata("resume_cursor", "here");
    var status = com.google.rpc.Status.newBuilder().setCode(code.getNumber());
    status.addDetails(Any.pack(info.build()));
    if (!wait.isZero()) {
      var advice = RetryInfo.newBuilder();
      advice.getRetryDelayBuilder().setSeconds(wait.getSeconds()).setNanos(wait.getNano());
      status.addDetails(Any.pack(advice.build()));
    }
    return StatusProto.toStatusException(status.build());
  }

  private static Room roomAtTurn(int number, String history) {
    return Room.newBuilder()
        .setYourSeat(Seat.SEAT_ONE)
        .setTurn(Turn.newBuilder().setSeat(Seat.SEAT_ONE).setNumber(number))
        .setSeq(3 + 2 * number)
        .setHistory(history)
        .build();
  }

  private static EventsRequest after(int seq, String history) {
    return EventsRequest.newBuilder().setAfterSeq(seq).setHistory(history).build();
  }

  private static EventsResponse snapshot(Room room) {
    return EventsResponse.newBuilder().setSnapshot(room).build();
  }

  private static EventsResponse event(int seq) {
    return EventsResponse.newBuilder().setEvent(Event.newBuilder().setSeq(seq)).build();
  }

  private static ResultsResponse result(String cursor) {
    var result = MatchResult.newBuilder().setCursor(cursor);
    return ResultsResponse.newBuilder().setResult(result).build();
  }

  private static GetRoomResponse found(Room room) {
    return GetRoomResponse.newBuilder().setRoom(room).build();
  }

  private static <T> List<T> all(Feed<T> feed) {
    var items = new ArrayList<T>();
    feed.forEach(items::add);
    return items;
  }
}
