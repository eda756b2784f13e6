package picafija;

import io.grpc.MethodDescriptor;
import java.util.List;
import java.util.UUID;
import picafija.Connection.Repeat;
import picafija.v1.CancelTournamentRequest;
import picafija.v1.CreateTournamentRequest;
import picafija.v1.GetTournamentRequest;
import picafija.v1.JoinTournamentRequest;
import picafija.v1.LeaveTournamentRequest;
import picafija.v1.ListLiveRoomsRequest;
import picafija.v1.ListTournamentsRequest;
import picafija.v1.ListTournamentsResponse;
import picafija.v1.Room;
import picafija.v1.StartTournamentRequest;
import picafija.v1.Tournament;
import picafija.v1.TournamentServiceGrpc;

/**
 * The tournament calls of a {@link Client} or a {@link Platform}. Each is safe to repeat, and is
 * retried. A platform can do all that any organiser can, but cannot join.
 */
public final class Tournaments {
  private final Connection connection;

  Tournaments(Connection connection) {
    this.connection = connection;
  }

  /**
   * Creates a tournament, with the caller as its organiser. An empty request id is given a random
   * one, so retries make only one tournament.
   */
  public Tournament create(CreateTournamentRequest request) {
    if (request.getRequestId().isEmpty()) {
      request = request.toBuilder().setRequestId(UUID.randomUUID().toString()).build();
    }
    return call(TournamentServiceGrpc.getCreateTournamentMethod(), request).getTournament();
  }

  /**
   * Enters this player, whose matches then come through {@link Client#inbox}. The empty name means
   * the one in their profile.
   */
  public Tournament join(String code, String playerName) {
    var request = JoinTournamentRequest.newBuilder().setCode(code).setPlayerName(playerName);
    return call(TournamentServiceGrpc.getJoinTournamentMethod(), request.build()).getTournament();
  }

  /**
   * Takes a player out. The empty id means this player. The organiser may name another, who then
   * cannot join again.
   */
  public Tournament leave(String code, String profileId) {
    var request = LeaveTournamentRequest.newBuilder().setCode(code).setProfileId(profileId);
    return call(TournamentServiceGrpc.getLeaveTournamentMethod(), request.build()).getTournament();
  }

  /** Starts a tournament that the caller organises. */
  public Tournament start(String code) {
    var request = StartTournamentRequest.newBuilder().setCode(code).build();
    return call(TournamentServiceGrpc.getStartTournamentMethod(), request).getTournament();
  }

  /** Calls off a tournament that the caller organises. */
  public Tournament cancel(String code) {
    var request = CancelTournamentRequest.newBuilder().setCode(code).build();
    return call(TournamentServiceGrpc.getCancelTournamentMethod(), request).getTournament();
  }

  /** Reads a tournament, with all of its standings. */
  public Tournament get(String code) {
    var request = GetTournamentRequest.newBuilder().setCode(code).build();
    return call(TournamentServiceGrpc.getGetTournamentMethod(), request).getTournament();
  }

  /**
   * The tournament as it is, and again after each change or break, until it has ended or been
   * cancelled. Its standings are the first 50, and then this player's if they are lower.
   */
  public Feed<Tournament> watch(String code) {
    return new ResumingFeed<>(connection, new TournamentCursor(connection.bearer(), code));
  }

  /** One page of tournaments, newest first. */
  public ListTournamentsResponse list(ListTournamentsRequest request) {
    return call(TournamentServiceGrpc.getListTournamentsMethod(), request);
  }

  /** The matches that are under way in a tournament, or with no code those between strangers. */
  public List<Room> listLiveRooms(ListLiveRoomsRequest request) {
    return call(TournamentServiceGrpc.getListLiveRoomsMethod(), request).getRoomsList();
  }

  private <Q, A> A call(MethodDescriptor<Q, A> method, Q request) {
    return connection.call(method, request, Repeat.SAFE);
  }
}
