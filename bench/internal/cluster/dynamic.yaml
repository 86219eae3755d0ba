system.enableEagerWorkflowStart:
  - value: true
system.enableActivityEagerExecution:
  - value: true
# One matching host gains nothing from partitions, and pays for forwarding between them.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
