system.enableEagerWorkflowStart:
  - value: true
system.enableActivityEagerExecution:
  - value: true
# One matching host gains nothing from partitions, and pays for forwarding between them.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
# By default a workflow task that faults have struck several times waits up to ten minutes for its next try.
history.workflowTaskRetryMaxInterval:
  - value: 10s
