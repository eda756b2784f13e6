package picafija;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/** A proxy on loopback, whose connections a test can cut or silence. */
final class Cable implements AutoCloseable {
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Set<Socket> silent = ConcurrentHashMap.newKeySet();
  private final Semaphore refusals = new Semaphore(0);

  Cable(RealServer server) throws IOException {
    int serverPort = server.port();
    threads.submit(
        () -> {
          while (true) {
            connect(listener.accept(), serverPort);
          }
        });
  }

  /** HOST:PORT. */
  String address() {
    return "127.0.0.1:" + listener.getLocalPort();
  }

  /** Closes the connections so far. */
  void cut() throws IOException {
    for (var socket : sockets) {
      socket.close();
    }
  }

  /** Makes the connections so far swallow everything, as after a change of network. */
  void silence() {
    silent.addAll(sockets);
  }

  /** Waits until a client has tried to connect while the server was down. */
  void awaitRefusal() throws InterruptedException {
    refusals.acquire();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
    threads.shutdown();
  }

  private void connect(Socket near, int serverPort) throws IOException {
    try {
      var far = new Socket("127.0.0.1", serverPort);
      sockets.add(near);
      sockets.add(far);
      threads.submit(() -> carry(near, far));
      threads.submit(() -> carry(far, near));
    } catch (IOException serverIsDown) {
      near.close();
      refusals.release();
    }
  }

  /** Copies bytes, and then the close, unless the connection is silent. */
  private Void carry(Socket from, Socket to) throws IOException {
    var buffer = new byte[4096];
    try {
      to.setTcpNoDelay(true);
      for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
        if (!silent.contains(to)) {
          to.getOutputStream().write(buffer, 0, count);
        }
      }
    } finally {
      if (!silent.contains(to)) {
        to.close();
      }
    }
    return null;
  }
}
