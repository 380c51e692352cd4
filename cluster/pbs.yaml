# nebmr run CORPUS -o RUN --cluster cluster/pbs.yaml
# For Grid Engine, write `sge:` in place of `pbs:`, with a resource-spec such as "h_vmem=2G".
jobs: 4
jobqueue:
  pbs:
    interface: ib0
    security: true
    cores: 16
    memory: 32GB
    resource-spec: select=1:ncpus=16:mem=32GB
    walltime: "01:00:00"
    log-directory: nebmr-logs
