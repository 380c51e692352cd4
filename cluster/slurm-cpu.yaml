# nebmr run CORPUS -o RUN --cluster cluster/slurm-cpu.yaml
# Under `slurm:` stand the settings of dask-jobqueue's SLURMCluster.
jobs: 4                       # batch jobs at a time; one that reaches its walltime is replaced
jobqueue:
  slurm:
    interface: ib0            # the network that the nodes share with this machine: see `ip address`
    security: true            # TLS, with keys made for this run
    cores: 16                 # in each job, with a worker for each
    memory: 32GB              # 2 GB a core
    walltime: "01:00:00"
    # queue: standard
    # account: my-project
    log-directory: nebmr-logs
    job-script-prologue: []   # such as ["module load python"]
