package picafija;

import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.ServiceDescriptor;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picafija.v1.GameServiceGrpc;
import picafija.v1.PlatformServiceGrpc;
import picafija.v1.PlayerServiceGrpc;

/** A server on loopback that gives each call the next answer. */
final class Script implements AutoCloseable {
  private final List<List<Object>> answers = new ArrayList<>();
  private final List<Object> requests = new ArrayList<>();
  private final List<Long> arrivalNanos = new ArrayList<>();
  private final Server server;

  Script() throws IOException {
    var builder = NettyServerBuilder.forAddress(new InetSocketAddress("127.0.0.1", 0));
    builder.addService(scripted(GameServiceGrpc.getServiceDescriptor()));
    builder.addService(scripted(PlatformServiceGrpc.getServiceDescriptor()));
    builder.addService(scripted(PlayerServiceGrpc.getServiceDescriptor()));
    server = builder.build().start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getPort();
  }

  /** Adds one call's answer: messages, and perhaps an exception at the end. */
  synchronized Script then(Object... steps) {
    answers.add(List.of(steps));
    return this;
  }

  /** The request of one call, counted from 0. */
  synchronized <T extends Message> T request(int call, Class<T> type) {
    return type.cast(requests.get(call));
  }

  /** The time between a call and the one before it. */
  synchronized Duration pauseBefore(int call) {
    return Duration.ofNanos(arrivalNanos.get(call) - arrivalNanos.get(call - 1));
  }

  @Override
  public void close() {
    server.shutdownNow();
  }

  private ServerServiceDefinition scripted(ServiceDescriptor descriptor) {
    var service = ServerServiceDefinition.builder(descriptor);
    descriptor.getMethods().forEach(method -> serve(service, method));
    return service.build();
  }

  private <Q, A> void serve(
      ServerServiceDefinition.Builder service, MethodDescriptor<Q, A> method) {
    service.addMethod(method, ServerCalls.<Q, A>asyncServerStreamingCall(this::answer));
  }

  @SuppressWarnings("unchecked") // Each test answers with the type that its call returns.
  private synchronized <A> void answer(Object request, StreamObserver<A> caller) {
    requests.add(request);
    arrivalNanos.add(System.nanoTime());
    for (var step : answers.remove(0)) {
      if (step instanceof Exception failure) {
        caller.onError(failure);
        return;
      }
      caller.onNext((A) step);
    }
    caller.onCompleted();
  }
}
