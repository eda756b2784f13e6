package picafija;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * What a stream brings, for one thread to iterate once. Iterating blocks, and throws {@link
 * PicafijaException} on a refusal or an interrupt. After that you may iterate on from the same
 * place, as when you have renewed an expired JWT. Close a feed that you leave before its end.
 */
public abstract class Feed<T> implements Iterable<T>, AutoCloseable {
  private T ahead;

  Feed() {}

  /** Waits for the next item. Null from the end on. */
  abstract T read();

  @Override
  public abstract void close();

  @Override
  public final Iterator<T> iterator() {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        if (ahead == null) {
          ahead = read();
        }
        return ahead != null;
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        T item = ahead;
        ahead = null;
        return item;
      }
    };
  }
}
