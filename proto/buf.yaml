version: v2
lint:
  use:
    - STANDARD
breaking:
  use:
    - FILE
  # The released Java client got these two options from its generator's settings, and the released
  # protos lack them. The values in the protos give the same classes.
  except:
    - FILE_SAME_JAVA_MULTIPLE_FILES
    - FILE_SAME_JAVA_OUTER_CLASSNAME
