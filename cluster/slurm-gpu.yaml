# nebmr run CORPUS -o RUN --cluster cluster/slurm-gpu.yaml --device cuda
jobs: 2
jobqueue:
  slurm:
    interface: ib0
    security: true
    # Each job has a GPU of its own. One worker cannot keep it busy, so the job's workers share it.
    job-extra-directives: ["--gres=gpu:1"]
    cores: 8
    memory: 32GB              # 4 GB a core: CUDA's libraries are large
    walltime: "01:00:00"
    queue: gpu
    log-directory: nebmr-logs
